import { z } from "zod";

/** The recipe's `solid` section, which overrides the conventions that say which drawn cells block the way. */
export const solidSchema = z.strictObject({});
export type SolidRules = z.output<typeof solidSchema>;
