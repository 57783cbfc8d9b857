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

TEST(Archive, AChecksumChangesOnlyIfANewFieldIsUsed) {
    const std::uint64_t of_old = lasting_checksum<1>(Grown{3});
    EXPECT_EQ(lasting_checksum<2>(Grown{3}), of_old);
    EXPECT_NE(lasting_checksum<2>(Grown{3, 4}), of_old);
    EXPECT_NE(lasting_checksum<2>(Grown{3, 4}), lasting_checksum<2>(Grown{3, 5}));
}

}  // namespace
}  // namespace harrier::detail
