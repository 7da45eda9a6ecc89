# Each file here is a program that measures one part of the engine.
add_executable(sound_bench sound.cpp)
target_link_libraries(sound_bench PRIVATE audio)
