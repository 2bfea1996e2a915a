#pragma once

// The commands that hand out what is built into the program.

#include <string>
#include <vector>

namespace puzzlebook {

std::vector<std::string> list_topics();
std::string listing(const std::string& topic);

std::vector<std::string> manual_parts();
std::string manual(const std::string& part);

std::vector<std::string> example_names();
/// Writes book.yaml and the files that it needs into the working folder.
void write_example(const std::string& name);

}  // namespace puzzlebook
