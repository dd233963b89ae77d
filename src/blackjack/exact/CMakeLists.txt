find_package(hwy REQUIRED)
parlor_library(exact ENGINE PUBLIC parlor_game PRIVATE hwy::hwy)
# Highway includes this file once for each instruction set.
set_source_files_properties(dealer_lanes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
