#include "output_files.hpp"

#include "commands.hpp"

#include "text/text.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <iostream>
#include <random>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace harrier::program {
namespace {

namespace fs = std::filesystem;

/// The drafts that exist now, for a signal handler to find. No command has more than three.
std::array<std::atomic<const fs::path::value_type*>, 4> drafts;

void replace_draft(const fs::path::value_type* old, const fs::path::value_type* now) {
    const auto slot = std::find(drafts.begin(), drafts.end(), old);
    if (slot != drafts.end()) *slot = now;
}

void remove_drafts_on_signals() {
#ifndef _WIN32
    const auto remove_and_end = [](int number) {
        for (const char* draft : drafts) {
            if (draft != nullptr) unlink(draft);
        }
        std::signal(number, SIG_DFL);
        std::raise(number);
    };
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ}) {
        if (std::signal(number, remove_and_end) == SIG_IGN) std::signal(number, SIG_IGN);
    }
#endif
}

std::string last_error() { return std::generic_category().message(errno); }

/// Follows links, so that the file is replaced and the link stays.
fs::path resolved(const std::string& name) {
    std::error_code error;
    fs::path path = fs::weakly_canonical(fs::absolute(name, error), error);
    return error ? fs::path(name) : path;
}

/// Paths tell for files that are not there yet. The file system also knows if it ignores letter case.
bool are_one_file(const std::string& a, const std::string& b) {
    std::error_code error;
    return resolved(a) == resolved(b) || fs::equivalent(a, b, error);
}

/// /dev/stdout counts even when it leads to a plain file, which the shell has open.
bool is_stream(const std::string& name) {
    std::error_code error;
    return name.starts_with("/dev/std") || name.starts_with("/dev/fd/") || fs::is_other(name, error);
}

}  // namespace

OutputFile::OutputFile(std::string name) : name_(std::move(name)), destination_(resolved(name_)) {
    std::error_code error;
    if (is_stream(name_)) {
        stream_.open(name_, std::ios::binary | std::ios::app);
    } else {
        if (fs::is_directory(destination_, error)) fail("this is a folder");
        // Renaming would replace even a read-only file.
        if (fs::exists(destination_, error) && !std::ofstream(destination_, std::ios::app))
            fail(last_error());
        draft_ =
            destination_.parent_path() / (".harrier-" + std::to_string(std::random_device()()) + ".part");
        stream_.open(draft_, std::ios::binary);
    }
    if (!stream_) fail(last_error());
    if (!draft_.empty()) replace_draft(nullptr, draft_.c_str());
}

OutputFile::~OutputFile() {
    if (draft_.empty()) return;
    stream_.close();
    std::error_code ignored;
    fs::remove(draft_, ignored);
    replace_draft(draft_.c_str(), nullptr);
}

void OutputFile::write(std::string_view bytes) {
    if (!stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()))) fail(last_error());
}

void OutputFile::close() {
    stream_.close();
    if (!stream_) fail(last_error());
}

void OutputFile::publish() {
    if (draft_.empty()) return;
    std::error_code error;
    const fs::file_status old = fs::status(destination_, error);
    if (fs::exists(old)) fs::permissions(draft_, old.permissions(), error);
    fs::rename(draft_, destination_, error);
    if (error) fail(error.message());
    replace_draft(draft_.c_str(), nullptr);
    draft_.clear();
}

void OutputFile::fail(const std::string& cause) const {
    throw std::runtime_error(name_ + ": cannot be written: " + cause);
}

OutputFiles::OutputFiles(std::vector<std::string> inputs, const std::vector<std::string>& referred)
    : taken_(std::move(inputs)) {
    taken_.insert(taken_.end(), referred.begin(), referred.end());
    remove_drafts_on_signals();
}

OutputFile* OutputFiles::open(const std::string& name) {
    if (name.empty()) return nullptr;
    const auto is_output = [&](const std::string& other) { return are_one_file(name, other); };
    if (!is_stream(name) && std::any_of(taken_.begin(), taken_.end(), is_output)) {
        throw UsageError(
            name + ": this file is already an input or an output of the command, or an input refers to it");
    }
    taken_.push_back(name);
    return &files_.emplace_back(name);
}

void OutputFiles::publish(std::string_view answer) {
    for (OutputFile& file : files_) file.close();
    std::cout << answer;
    flush_standard_output();
    for (OutputFile& file : files_) file.publish();
}

void flush_standard_output() {
    if (!std::cout.flush()) throw std::runtime_error("standard output cannot be written: " + last_error());
}

std::string json_vector(Vec3 vector) {
    return "[" + number_text(vector.x) + ", " + number_text(vector.y) + ", " + number_text(vector.z) + "]";
}

}  // namespace harrier::program
