#pragma once

#include <filesystem>
#include <string>

#include "book/puzzles.hpp"
#include "pages/pages.hpp"

namespace puzzlebook {

std::string book_report(const Job& job, const std::vector<std::filesystem::path>& files,
                        const std::vector<Order>& orders, const std::vector<Puzzle>& puzzles,
                        const Layout& layout, const Workers& workers);

/// Whether the file begins as book_report() does.
bool is_report(const std::filesystem::path& file);

/// A report's entry without the page fields, and with the times.
std::string maze_statistics(const Order& order, const Puzzle& puzzle, double corridor);

}  // namespace puzzlebook
