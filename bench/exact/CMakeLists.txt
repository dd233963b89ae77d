add_executable(exact_bench analyser.cpp)
target_link_libraries(exact_bench PRIVATE parlor_exact fmt::fmt)
