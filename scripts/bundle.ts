// The last step of the build: all that is made of the compiled modules.
import { build } from "vite";
import { bundleLibraries } from "./bundle-libraries.ts";
import { bundlePackage } from "./bundle-package.ts";
import { writeNotices } from "./notices.ts";
import { keepPublicTypes } from "./public-types.ts";
import { writeSharedData } from "./shared-data.ts";

await bundleLibraries();
await Promise.all([bundlePackage(), build({ root: "studio", logLevel: "error" })]);
writeSharedData();
writeNotices();
keepPublicTypes();
