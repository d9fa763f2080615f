// The causes of errors that the app can meet, in each language.

import type { Cause, Place } from "ruzzle";

export type Wording = { [Code in Cause["code"]]?: (cause: Extract<Cause, { code: Code }>, place: Place) => string };

const TILES = "Type letters, ? for a blank, . for a hole, or [QU] for a double tile.";
const CASELLE = "Scrivi lettere, ? per un jolly, . per un buco o [QU] per una casella doppia.";

export const englishCauses = {
  "empty-grid": () => "The grid has no letters.",
  "not-a-letter": ({ character }) => `“${character}” is not a letter. ${TILES}`,
  "not-a-tile": ({ text }) => `“${text}” is not a tile. ${TILES}`,
  "not-a-bonus": ({ text }) => `“${text}” is not a bonus. Type 2l, 3l, 2w or 3w after a letter.`,
  "not-a-tile-value": () => "A tile’s value is a whole number up to 9999, as in [VE]=12.",
  "no-words-to-find": () => "The grid has no word that counts. Choose another, or let more words count.",
  "bonus-on-hole": () => "A hole cannot have a bonus. Type a letter first.",
  "second-bonus": () => "A tile can have only one bonus.",
  "empty-cell": () => "A cell of the table is empty. Put . for a hole.",
  "ragged-row": ({ width, expected }, { row = 0 }) =>
    `Row ${row + 1} is ${width} wide, and the others are ${expected}. Make them alike.`,
  "not-square": ({ tiles }) => `${tiles} letters do not make a square. Put a space between the rows.`,
  "several-grids": () => "That is several grids. Copy only one.",
  "grid-is-full": () => "The grid is full, so that letter was left out. Tap a tile to change it.",
  "no-room": () => "No later cell is empty. Take out a letter first.",
  "no-tile-chosen": () => "First type a letter, or tap one.",
  "unclosed-tile": () => "End the tile with ].",
  "unfilled-cells": ({ count }) =>
    `${count === 1 ? "1 cell is" : `${count} cells are`} still empty. Type a letter, or . for a hole.`,
  "over-limit": ({ limit, most }) => {
    if (limit === "tile-letters") return `A tile holds at most ${most} letters.`;
    if (limit === "pixels") return `The picture is over ${most / 1e6} megapixels. Use a smaller one.`;
    return "It is too large. Use a smaller one.";
  },
  malformed: (_, { line }) => (line ? `Line ${line} cannot be read.` : "It is another kind of file."),
  "binary-file": () => "Save it as text, with a word on each line.",
  damaged: () => "The file is damaged or cut short.",
  "newer-format": () => "It is from a newer version. Update the app first.",
  "not-a-word": ({ word }) => `“${word}” cannot be played.`,
  "too-few-words": () => "It has too few words that can be played. Put one on each line.",
  stems: () => "It is a spelling checker’s list, with stems in place of words.",
  "other-language": ({ language }) => `It is for another language (${language}).`,
  "no-frequencies": () => "It is not known which words of this language are common.",
  "impossible-grid": () => "No grid has enough words. Choose a larger size or another dictionary.",
  "not-a-picture": () => "It is not a PNG, JPEG or WebP picture.",
  "unreadable-picture": ({ format }) =>
    format === "HEIC"
      ? "It is a HEIC picture. Save it as JPEG. On an iPhone, choose Settings > Camera > Formats > Most Compatible, and Settings > General > Screen Capture > SDR."
      : `It is a ${format} picture. Use a PNG, JPEG or WebP one.`,
  "no-grid-in-picture": () => "The picture must show the whole board, in focus and from above.",
  "other-alphabet": () => "Its letters are not those of the chosen dictionary.",
  "out-of-memory": () => "The device has too little memory for it.",
} satisfies Wording;

export const italianCauses: Required<Pick<Wording, keyof typeof englishCauses>> = {
  "empty-grid": () => "La griglia non ha lettere.",
  "not-a-letter": ({ character }) => `«${character}» non è una lettera. ${CASELLE}`,
  "not-a-tile": ({ text }) => `«${text}» non è una casella. ${CASELLE}`,
  "not-a-bonus": ({ text }) => `«${text}» non è un bonus. Scrivi 2l, 3l, 2w o 3w dopo una lettera.`,
  "not-a-tile-value": () => "Il valore di una casella è un numero intero fino a 9999, come in [VE]=12.",
  "no-words-to-find": () => "La griglia non ha parole valide. Scegline un’altra, o fai valere più parole.",
  "bonus-on-hole": () => "Un buco non può avere un bonus. Scrivi prima una lettera.",
  "second-bonus": () => "Una casella può avere un solo bonus.",
  "empty-cell": () => "Una cella della tabella è vuota. Metti . per un buco.",
  "ragged-row": ({ width, expected }, { row = 0 }) =>
    `La riga ${row + 1} è lunga ${width}, e le altre ${expected}. Rendile uguali.`,
  "not-square": ({ tiles }) => `${tiles} lettere non fanno un quadrato. Metti uno spazio tra le righe.`,
  "several-grids": () => "Sono più griglie. Copiane una sola.",
  "grid-is-full": () => "La griglia è piena, quindi la lettera è rimasta fuori. Tocca una casella per cambiarla.",
  "no-room": () => "Non ci sono caselle vuote più avanti. Prima togli una lettera.",
  "no-tile-chosen": () => "Prima scrivi una lettera, o toccane una.",
  "unclosed-tile": () => "Chiudi la casella con ].",
  "unfilled-cells": ({ count }) =>
    `${count === 1 ? "1 casella è ancora vuota" : `${count} caselle sono ancora vuote`}. Scrivi una lettera, o . per un buco.`,
  "over-limit": ({ limit, most }) => {
    if (limit === "tile-letters") return `Una casella ha al massimo ${most} lettere.`;
    if (limit === "pixels") return `L’immagine supera i ${most / 1e6} megapixel. Usane una più piccola.`;
    return "Supera il limite di grandezza. Prova con qualcosa di più piccolo.";
  },
  malformed: (_, { line }) => (line ? `La riga ${line} non è leggibile.` : "È un altro tipo di file."),
  "binary-file": () => "Salvalo come testo, con una parola per riga.",
  damaged: () => "Il file è danneggiato o incompleto.",
  "newer-format": () => "Viene da una versione più nuova. Prima aggiorna l’app.",
  "not-a-word": ({ word }) => `«${word}» non si può giocare.`,
  "too-few-words": () => "Ha troppo poche parole giocabili. Mettine una per riga.",
  stems: () => "È l’elenco di un correttore ortografico, con radici al posto delle parole.",
  "other-language": ({ language }) => `È per un’altra lingua (${language}).`,
  "no-frequencies": () => "Non so quali parole di questa lingua siano comuni.",
  "impossible-grid": () => "Nessuna griglia ha abbastanza parole. Scegline una più grande o un altro dizionario.",
  "not-a-picture": () => "Non è un’immagine PNG, JPEG o WebP.",
  "unreadable-picture": ({ format }) =>
    format === "HEIC"
      ? "È un’immagine HEIC. Salvala come JPEG. Su iPhone scegli Impostazioni > Fotocamera > Formati > Più compatibile, e SDR per gli screenshot in Impostazioni > Generali."
      : `È un’immagine ${format}. Usane una PNG, JPEG o WebP.`,
  "no-grid-in-picture": () => "L’immagine deve mostrarla tutta, a fuoco e dall’alto.",
  "other-alphabet": () => "Le sue lettere non sono quelle del dizionario scelto.",
  "out-of-memory": () => "Il dispositivo non ha abbastanza memoria.",
};
