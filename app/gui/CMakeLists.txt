add_executable(faceloupe main.cpp)
target_link_libraries(faceloupe PRIVATE loupe::widgets)
