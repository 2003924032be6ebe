// What build.js puts into the bundle.

declare const BUILT_IN: {
  starts: import("./starts.js").Start[];
  schemas: Record<import("./drafts.js").Kind, import("./schema.js").Schema>;
};

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}
