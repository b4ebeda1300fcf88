// Imported before any schema is made. Zod would try eval, which the server forbids, and Firefox logs that as an error.
import { config } from "zod/v4/core";

config({ jitless: true });
