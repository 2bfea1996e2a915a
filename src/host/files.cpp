#include "host/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <glib.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <mutex>
#include <set>
#include <thread>

#include "core/handle.hpp"
#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;
namespace {

struct Unfinished {
  std::mutex mutex;
  std::set<std::string> files;
};

Unfinished& unfinished() {
  // Never destroyed: the signal thread may still need it while the program exits.
  static auto* const registry = new Unfinished;
  return *registry;
}

[[noreturn]] void cannot_write(const fs::path& target, int error) {
  const char* hint = error == ENOENT   ? "its folder does not exist: make it, or choose another"
                     : error == EISDIR ? "name a file, not a folder"
                                       : "";
  throw Failure({}, fmt::format("cannot write '{}': {}", target.string(), std::strerror(error)),
                hint);
}

// Writes everything and closes. Returns the first error, or 0.
int write_and_close(int descriptor, std::string_view bytes, bool sync) {
  if (descriptor < 0) return errno;
  int error = 0;
  while (!bytes.empty() && error == 0) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno != EINTR) {
      error = errno;
    }
  }
  if (error == 0 && sync && fsync(descriptor) != 0) error = errno;
  if (close(descriptor) != 0 && error == 0) error = errno;
  return error;
}

fs::path resolved(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : real;
}

void close_file(std::FILE* file) { std::fclose(file); }

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_mib) {
  const Handle<std::FILE, close_file> file(std::fopen(path.c_str(), "rb"));
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (bytes.size() > most_mib << 20) {
      throw Failure(
          {}, fmt::format("'{}' is larger than the limit of {} MiB", path.string(), most_mib));
    }
  }
  if (!file || std::ferror(file.get()) != 0) {
    throw Failure({}, fmt::format("cannot read '{}': {}", path.string(), std::strerror(errno)));
  }
  return bytes;
}

bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code missing;
  return fs::equivalent(a, b, missing) || resolved(a) == resolved(b);
}

void check_writable(const fs::path& target) {
  std::error_code missing;
  const fs::file_status old = fs::status(target, missing);
  if (target == "-" || fs::is_other(old)) return;
  if (fs::is_directory(old)) cannot_write(target, EISDIR);
  if (missing && missing != std::errc::no_such_file_or_directory)
    cannot_write(target, missing.value());
  if (access(resolved(target).parent_path().c_str(), W_OK) != 0) cannot_write(target, errno);
}

Outputs::~Outputs() {
  const std::lock_guard lock(unfinished().mutex);
  for (const Staged& file : staged_) {
    if (unfinished().files.erase(file.temporary) != 0) unlink(file.temporary.c_str());
  }
}

void Outputs::add(const fs::path& target, std::string bytes) {
  std::error_code missing;
  const fs::file_status old = fs::status(target, missing);
  std::unique_lock lock(unfinished().mutex);
  if (target == "-" || fs::is_other(old)) {
    streamed_.push_back({target, std::move(bytes)});
    return;
  }
  check_writable(target);
  // A link stays a link: the file that it leads to is the one replaced.
  const fs::path real = resolved(target);
  std::string temporary = real.parent_path() / ".puzzlebook-XXXXXX";
  const int descriptor = g_mkstemp_full(temporary.data(), O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor < 0) cannot_write(target, errno);
  unfinished().files.insert(temporary);
  staged_.push_back({temporary, real});
  lock.unlock();
  if (fs::exists(old)) fs::permissions(temporary, old.permissions(), missing);
  if (const int error = write_and_close(descriptor, bytes, true)) cannot_write(target, error);
}

void Outputs::commit() {
  for (const auto& [target, bytes] : streamed_) {
    const int descriptor = target == "-" ? dup(STDOUT_FILENO) : open(target.c_str(), O_WRONLY);
    if (const int error = write_and_close(descriptor, bytes, false)) cannot_write(target, error);
  }
  const std::lock_guard lock(unfinished().mutex);
  for (const auto& [temporary, target] : staged_) {
    if (std::rename(temporary.c_str(), target.c_str()) != 0) cannot_write(target, errno);
    unfinished().files.erase(temporary);
  }
  for (const fs::path& file : outdated_) unlink(file.c_str());
}

void guard_outputs_against_signals() {
  // Ignored, these two become errors of write(), which are reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  sigset_t stops;
  sigemptyset(&stops);
  for (const int stop : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2}) {
    struct sigaction inherited {};
    sigaction(stop, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaddset(&stops, stop);
  }
  pthread_sigmask(SIG_BLOCK, &stops, nullptr);
  const auto await_signal = [stops] {
    int stop = 0;
    sigwait(&stops, &stop);
    const std::lock_guard lock(unfinished().mutex);
    for (const std::string& file : unfinished().files) unlink(file.c_str());
    pthread_sigmask(SIG_UNBLOCK, &stops, nullptr);
    std::raise(stop);
  };
  try {
    std::thread(await_signal).detach();
  } catch (const std::system_error&) {
    // A signal may then leave a temporary file behind, but no target half written.
    pthread_sigmask(SIG_UNBLOCK, &stops, nullptr);
  }
}

}  // namespace puzzlebook
