cmake_minimum_required(VERSION 3.22)
project(first_book CXX)

find_package(puzzlebook REQUIRED)
add_executable(first_book first_book.cpp)
target_link_libraries(first_book PRIVATE puzzlebook::puzzlebook)
