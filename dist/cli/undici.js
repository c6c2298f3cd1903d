import { Fr as require_undici } from "./commands.js";
export default require_undici();
export {};
