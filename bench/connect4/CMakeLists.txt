add_executable(connect4_tournament tournament.cpp)
target_link_libraries(connect4_tournament PRIVATE parlor_lab fmt::fmt)
add_executable(connect4_tuner tuner.cpp)
target_link_libraries(connect4_tuner PRIVATE parlor_connect4 fmt::fmt)
target_compile_options(connect4_tuner PRIVATE -O2)
add_executable(connect4_trainer trainer/main.cpp trainer/examples.cpp trainer/model.cpp)
target_link_libraries(connect4_trainer PRIVATE parlor_connect4 fmt::fmt)
target_compile_options(connect4_trainer PRIVATE -O3 -ffast-math)
target_link_options(connect4_trainer PRIVATE -ffast-math) # tiny numbers are flushed to zero, or they would be slow
