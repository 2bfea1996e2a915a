#pragma once

#include <utility>
#include <vector>

namespace puzzlebook {

/// Disjoint sets of the numbers 0 to count - 1.
class UnionFind {
 public:
  explicit UnionFind(std::size_t count) : parents_(count, -1) {}

  int find(int item) {
    while (parents_[item] >= 0) {
      const int parent = parents_[item];
      if (parents_[parent] < 0) return parent;
      item = parents_[item] = parents_[parent];
    }
    return item;
  }

  /// Returns whether the two were apart.
  bool join(int a, int b) {
    a = find(a);
    b = find(b);
    if (a == b) return false;
    if (parents_[a] > parents_[b]) std::swap(a, b);
    parents_[a] += parents_[b];
    parents_[b] = a;
    return true;
  }

  int size_of(int item) { return -parents_[find(item)]; }
  void prefetch(int item) const { __builtin_prefetch(&parents_[item]); }

 private:
  std::vector<int> parents_;  // a root holds minus the size of its set
};

}  // namespace puzzlebook
