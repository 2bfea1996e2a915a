#pragma once

#include <any>
#include <map>
#include <typeindex>

namespace puzzlebook {

/// Values whose types only a kind of puzzle knows: at most one of each type.
class Settings {
 public:
  template <class T>
  const T& get() const {
    static const T unset{};
    const auto found = values_.find(typeid(T));
    return found == values_.end() ? unset : std::any_cast<const T&>(found->second);
  }
  template <class T>
  T& edit() {
    return std::any_cast<T&>(values_.try_emplace(typeid(T), T{}).first->second);
  }

 private:
  std::map<std::type_index, std::any> values_;
};

}  // namespace puzzlebook
