cmake_minimum_required(VERSION 3.25)
project(Recognize LANGUAGES CXX)

find_package(Faceloupe 0.1 REQUIRED)
add_executable(recognize main.cpp)
target_link_libraries(recognize PRIVATE loupe::core)
