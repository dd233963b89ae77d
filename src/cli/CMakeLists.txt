find_package(CLI11 REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(parlor ${sources})
target_link_libraries(parlor PRIVATE parlor_lab $<TARGET_NAME_IF_EXISTS:parlor_tables>
                      $<TARGET_NAME_IF_EXISTS:parlor_server> $<TARGET_NAME_IF_EXISTS:parlor_connect4>
                      CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
set_target_properties(parlor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0
                            COMPILE_DEFINITIONS PARLOR_VERSION="${PROJECT_VERSION}")
