# What find_package(parlor) reads. The library is static, so its users link what it links.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(ICU COMPONENTS uc)
find_dependency(nlohmann_json)
find_dependency(PkgConfig)
find_dependency(TBB)
find_dependency(tomlplusplus)
pkg_check_modules(sodium REQUIRED QUIET IMPORTED_TARGET libsodium)

include(${CMAKE_CURRENT_LIST_DIR}/parlor-targets.cmake)
