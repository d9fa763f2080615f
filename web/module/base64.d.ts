// `tools/pack.js` writes these.
declare module "*.base64.js" {
  const text: string;
  export default text;
}
