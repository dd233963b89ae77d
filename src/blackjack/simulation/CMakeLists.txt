find_package(hwy REQUIRED)
parlor_library(simulation ENGINE PUBLIC parlor_game PRIVATE hwy::hwy)
# Highway compiles these once for each instruction set, by having them include themselves.
set_source_files_properties(shoes/shoe_batch.cpp vector/lane_counts.cpp vector/lone_window.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
