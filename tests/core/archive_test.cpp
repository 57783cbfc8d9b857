// A rehearsal of a second format, on a type that has gained a field.
#include "core/archive.hpp"

#include <gtest/gtest.h>

namespace harrier::detail {
namespace {

struct Grown {
    int first = 0;
    int later = 7;
};

void fields(auto& archive, Grown& value) {
    archive(value.first);
    if (archive.version() >= 2) archive(value.later);
}

TEST(Archive, EachVersionIsReadAsItWasWritten) {
    constexpr Format newest{{'T', 'E', 'S', 'T'}, 2};
    for (const std::uint32_t version : {1U, 2U}) {
        std::vector<std::uint8_t> bytes;
        begin_sealed(bytes, {newest.letters, version});
        Writer{bytes, version}(Grown{3, 4});
        end_sealed(bytes);

        Reader reader = *unseal(bytes, newest);
        Grown read;
        reader(read);
        EXPECT_TRUE(reader.finished());
        EXPECT_EQ(read.first, 3);
        EXPECT_EQ(read.later, version == 1 ? 7 : 4);
    }
}

TEST(Archive, BothZerosAreWrittenAlike) {
    std::vector<std::uint8_t> bytes;
    Writer{bytes}(-0.f, -0.0);
    EXPECT_EQ(bytes, std::vector<std::uint8_t>(12, 0));
}

using Mixed = std::array<std::variant<Grown, std::optional<double>, bool>, 3>;

TEST(Archive, EveryShorterOrLongerRunOfBytesIsRefused) {
    const Mixed written{Grown{3, 4}, std::optional(2.5), true};
    std::vector<std::uint8_t> bytes;
    Writer{bytes}(written);
    ASSERT_EQ(bytes.size(), 9U + 10 + 2);
    const std::size_t whole = bytes.size();
    bytes.resize(whole + 2 * sizeof(Mixed));
    for (std::size_t size = 0; size <= bytes.size(); ++size) {
        const std::vector<std::uint8_t> part(bytes.data(), bytes.data() + size);
        Reader reader(part);
        Mixed read;
        reader(read);
        EXPECT_EQ(reader.failed(), size < whole);
        EXPECT_EQ(reader.finished(), size == whole);
        if (size >= whole) {
            EXPECT_EQ(std::get<1>(read[1]), 2.5);
        }
    }
}

TEST(Archive, RefusesWhatNoWriterWrites) {
    const auto is_read = [](auto value, auto written) {
        std::vector<std::uint8_t> bytes;
        Writer{bytes}(written);
        Reader reader(bytes);
        reader.limit_floats(8);
        reader(value);
        return reader.finished();
    };
    EXPECT_TRUE(is_read(0.f, -8.f) && is_read(0.0, -8.0) && is_read(false, std::uint8_t{1}));
    for (const float number : {-8.001f, 8.001f, INFINITY, NAN, -NAN})
        EXPECT_FALSE(is_read(0.f, number) || is_read(0.0, double{number})) << number;
    EXPECT_FALSE(is_read(false, std::uint8_t{2}));
    EXPECT_FALSE(is_read(Mixed::value_type{}, std::uint8_t{3}));
}

TEST(Archive, AChecksumOfCallsIsThatOfTheirBytes) {
    for (const std::size_t size : {0, 100, 100'000}) {
        const std::vector<Grown> values(size, {3, 4});
        std::vector<std::uint8_t> bytes;
        Writer{bytes}(values, 0.5f);
        EXPECT_EQ(Writer::checksum_of([&](Writer& write) { write(values, 0.5f); }), checksum(bytes));

        constexpr Format format{{'T', 'E', 'S', 'T'}};
        seal(bytes, format, [&](Writer& write) { write(values); });
        EXPECT_EQ(unseal(bytes, format)->bytes_left().size(), 4 + 8 * size);
    }
}

TEST(Archive, AChecksumChangesOnlyIfANewFieldIsUsed) {
    const std::uint64_t of_old = lasting_checksum<1>(Grown{3});
    EXPECT_EQ(lasting_checksum<2>(Grown{3}), of_old);
    EXPECT_NE(lasting_checksum<2>(Grown{3, 4}), of_old);
    EXPECT_NE(lasting_checksum<2>(Grown{3, 4}), lasting_checksum<2>(Grown{3, 5}));
}

}  // namespace
}  // namespace harrier::detail
