/** build.js makes this module. */
declare module "every-slot";
