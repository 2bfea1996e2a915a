#include "support/process.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <sstream>

namespace puzzlebook::testing {
namespace fs = std::filesystem;
namespace {

std::string drain(int descriptor) {
  std::string bytes;
  std::array<char, 1 << 14> block{};
  for (ssize_t got = 0; (got = read(descriptor, block.data(), block.size())) > 0;)
    bytes.append(block.data(), got);
  close(descriptor);
  return bytes;
}

}  // namespace

ScratchFolder::ScratchFolder() : before_(fs::current_path()) {
  std::string name = fs::temp_directory_path() / "puzzlebook-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no scratch folder");
  fs::current_path(path_ = name);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::current_path(before_, ignored);
  fs::remove_all(path_, ignored);
}

void write_text(const fs::path& path, const std::string& bytes) {
  std::ofstream(path, std::ios::binary) << bytes;
}

std::string read_text_file(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

void save_by_rename(const fs::path& path, const std::string& bytes) {
  write_text("saving.tmp", bytes);
  fs::rename("saving.tmp", path);
}

Process::Process(const std::string& arguments, const std::string& setup) {
  std::array<int, 2> pipe_ends{};
  std::FILE* const out = std::tmpfile();
  if (pipe(pipe_ends.data()) != 0 || out == nullptr) throw std::runtime_error("no pipe");
  out_ = dup(fileno(out));
  std::fclose(out);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, out_, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, pipe_ends[1], STDERR_FILENO);
  // A test runner in the background may have inherited Ctrl-C as ignored.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  std::array<std::string, 3> words{"sh", "-c",
                                   setup + "\nexec '" PUZZLEBOOK_PROGRAM "' " + arguments};
  const std::array<char*, 4> pointers{words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int error = posix_spawn(&pid_, "/bin/sh", &actions, &attributes, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  close(pipe_ends[1]);
  err_ = pipe_ends[0];
  if (error != 0) throw std::runtime_error("the program did not start");
}

Process::~Process() {
  if (pid_ == 0) return;
  signal(SIGKILL);
  waitpid(pid_, nullptr, 0);
  close(err_);
  close(out_);
}

std::string Process::next_line() {
  std::string line;
  for (char letter = 0; letter != '\n' && read(err_, &letter, 1) == 1;) line += letter;
  return line;
}

void Process::signal(int number) const { kill(pid_, number); }

Outcome Process::finish() {
  Outcome outcome;
  outcome.err = drain(err_);
  int status = 0;
  rusage usage{};
  wait4(pid_, &status, 0, &usage);
  pid_ = 0;
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  outcome.peak_mb = static_cast<double>(usage.ru_maxrss) / 1024;
  lseek(out_, 0, SEEK_SET);
  outcome.out = drain(out_);
  return outcome;
}

}  // namespace puzzlebook::testing
