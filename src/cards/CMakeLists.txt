pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
parlor_library(cards ENGINE PUBLIC parlor_support PRIVATE PkgConfig::sodium)
