import { t as require_unzip } from "./unzip.js";
export default require_unzip();
export {};
