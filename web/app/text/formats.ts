// Numbers and dates as a language writes them.

export interface Formats {
  number(value: number): string;
  share(part: number, whole: number): string;
  /** Formats a time that is given in seconds since 1970. */
  date(seconds: number): string;
  dateAndTime(seconds: number): string;
  counted(count: number, one: string, many: string): string;
}

export function formats(language: string): Formats {
  const plain = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
  const percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });
  return {
    number: (value) => plain.format(value),
    share: (part, whole) => percent.format(whole > 0 ? part / whole : 0),
    date: (seconds) => new Date(1000 * seconds).toLocaleDateString(language, { day: "numeric", month: "short" }),
    dateAndTime: (seconds) =>
      new Date(1000 * seconds).toLocaleString(language, {
        day: "numeric",
        month: "short",
        hour: "numeric",
        minute: "2-digit",
      }),
    counted: (count, one, many) => `${plain.format(count)} ${count === 1 ? one : many}`,
  };
}
