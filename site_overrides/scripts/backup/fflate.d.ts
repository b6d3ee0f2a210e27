// The build copies the library in beside the scripts.
export * from "fflate";
