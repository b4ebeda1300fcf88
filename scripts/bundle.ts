// The last step of the build: all that is made of the compiled modules.
import { build } from "vite";
import { bundleCli } from "./bundle-cli.ts";
import { bundleLibraries } from "./bundle-libraries.ts";
import { writeNotices } from "./notices.ts";
import { keepPublicTypes } from "./public-types.ts";

await bundleLibraries();
await Promise.all([bundleCli(), build({ root: "studio", logLevel: "error" })]);
writeNotices();
keepPublicTypes();
