// The build copies the library in beside the scripts.
export { default } from "minisearch";
