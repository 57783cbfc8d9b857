#pragma once

#include <harrier/vec3.hpp>

#include <filesystem>
#include <fstream>
#include <list>
#include <string>
#include <string_view>
#include <vector>

namespace harrier::program {

/// A file that is written under another name, and takes its own only once it is whole. Devices and pipes are
/// written directly. Failures throw.
class OutputFile {
public:
    explicit OutputFile(std::string name);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);

private:
    friend class OutputFiles;

    void close();
    void publish();
    [[noreturn]] void fail(const std::string& cause) const;

    std::string name_;
    std::filesystem::path destination_;
    std::filesystem::path draft_;  // Empty if written directly, or once published.
    std::ofstream stream_;
};

/// A command's files. Unless it comes to `publish`, none of them is touched.
class OutputFiles {
public:
    /// No output may replace one of the `inputs`, or a file that they refer to.
    explicit OutputFiles(std::vector<std::string> inputs, const std::vector<std::string>& referred = {});

    /// Null if the name is empty.
    OutputFile* open(const std::string& name);

    /// Prints the command's answer. Only if that and every write has worked do the files take their names.
    void publish(std::string_view answer);

private:
    std::vector<std::string> taken_;
    std::list<OutputFile> files_;
};

void flush_standard_output();

/// `[x, y, z]`.
std::string json_vector(Vec3 vector);

}  // namespace harrier::program
