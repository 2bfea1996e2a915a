#pragma once

// What a kind of puzzle is: Kind makes Requests of Orders, a Request makes a Puzzle, and a Puzzle
// is fitted to a page as a Figure.

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <span>

#include "core/workers.hpp"
#include "job/keys.hpp"
#include "puzzle/slot.hpp"

namespace puzzlebook {

/// A puzzle fitted into its slot.
class Figure {
 public:
  virtual ~Figure() = default;

  /// What the report gives as its box.
  virtual Rect box() const = 0;
  /// With all that stands around it.
  virtual Rect extent() const = 0;
  /// Where the reader's pencil begins.
  virtual Point start() const { return box().origin(); }
  /// An answer hangs from its label, and leaves this much of its slot free below.
  virtual double spare_height() const = 0;
  virtual void move_down(double by) = 0;

  virtual void draw(const Toolkit& tools, Page& page) const = 0;
  /// Its kind's fields in its entry of the report, with `effort` among them.
  virtual void add_facts(nlohmann::ordered_json& entry) const = 0;
};

/// An answer's legibility is 1 where it is comfortable to read, and can be read down to this.
inline constexpr double kBarelyLegible = 0.7 / 1.3;

/// A puzzle that has been made. It is kept from one build to the next, so it holds nothing of how
/// it looks: that comes with the order and the toolkit.
class Puzzle {
 public:
  virtual ~Puzzle() = default;

  virtual double legibility(const Toolkit& tools, const Order& order, const Slot& slot) const = 0;
  /// How little it would catch the eye on a cover. The least is shown on the front.
  virtual double plainness() const = 0;
  /// Whether it can be made out as a small sample.
  virtual bool suits_a_sample() const = 0;
  /// `twin`, if given, is the same puzzle elsewhere, whose drawing may serve again. The order and
  /// the puzzle must outlive the figure.
  virtual std::unique_ptr<Figure> fit(const Toolkit& tools, const Order& order, const Slot& slot,
                                      const Figure* twin = nullptr) const = 0;

  std::uint64_t seed = 0;         // that makes it again
  std::uint64_t fingerprint = 0;  // the same for two that a reader would call the same
  std::uint64_t answer = 0;       // differs if the answer does
};

/// An order with all settled that decides its puzzle, but the seed.
class Request {
 public:
  virtual ~Request() = default;

  /// `repeats` counts the draws before this one that gave a puzzle the book had already.
  virtual std::shared_ptr<const Puzzle> make(std::uint64_t seed, int repeats) const = 0;
  /// Why no draw was new; `consequence` says what would have come of it.
  virtual Failure too_few(std::string_view consequence) const = 0;

  std::uint64_t identity = 0;  // that seeds come from, so its recipe must never change
  std::uint64_t digest = 0;    // of all that make() depends on
  int most_repeats = 1;
  bool has_few = false;  // two draws may well give the same puzzle
};

/// The place that a puzzle's automatic size is chosen for, below its label and caption. It depends
/// on so little that a book can be edited without changing its puzzles.
struct NominalPlace {
  Size usual;        // gives a puzzle its proportions
  Size least;        // what remains with a name line, a caption, a gutter and scenery
  double share = 1;  // as in Slot
  double scale = 1;
};

/// What a kind may know of where an order stands.
struct Placing {
  NominalPlace nominal;
  /// The real slots serve only to refuse what could not be printed, and to say what could.
  Slot slot;
  std::function<std::optional<Slot>(GridSize sheets)> on_poster;
  Located<int> per_page;
};
using Requests = std::vector<std::unique_ptr<const Request>>;

/// A kind of puzzle. The rest of the program knows puzzles only through this.
class Kind {
 public:
  explicit Kind(KindKeys declared) : keys(std::move(declared)) {}
  virtual ~Kind() = default;

  /// Its name and its plural are also the names of their phrases, and of its list in the report.
  const KindKeys keys;

  /// Adds what its own keys say. Throws Failure for keys that cannot go together.
  virtual void complete(Order& order, const Section& section, const Language& words) const = 0;
  /// One for each order. They come together, since limits and hints may concern them all.
  virtual Requests request(const Toolkit& tools, std::span<const Order* const> orders,
                           const std::function<Placing(const Order&)>& placing_of,
                           const Workers& workers) const = 0;

  /// For "How to play": the rules that these orders need, a line each, and a small solved puzzle.
  virtual std::string instructions(const Language& words,
                                   std::span<const Order* const> orders) const = 0;
  virtual void draw_example(const Toolkit& tools, std::span<const Order* const> orders,
                            const Rect& box, Page& page) const = 0;
  /// For a title page.
  virtual void draw_emblem(const Toolkit& tools, std::uint64_t seed, const Rect& box,
                           Page& page) const = 0;
  /// For the ground of a cover. It may run past `area`.
  virtual Placement pattern(std::uint64_t seed, const Rect& area, double pitch,
                            Color color) const = 0;
};

/// The kinds that a program knows, and the keys that a job may therefore have.
class Kinds {
 public:
  explicit Kinds(std::vector<const Kind*> kinds);

  const std::vector<const Kind*>& all() const { return kinds_; }
  const Kind& named(std::string_view name) const;
  const KeyTable& table() const { return table_; }

 private:
  std::vector<const Kind*> kinds_;
  KeyTable table_;
};

std::vector<const Order*> orders_of(const Kind& kind, const std::vector<Order>& orders);
/// "12 mazes", or "12 puzzles" if they are of several kinds.
std::string counted(const std::vector<Order>& orders, std::size_t count);

}  // namespace puzzlebook
