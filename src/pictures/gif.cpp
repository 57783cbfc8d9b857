#include "pictures/gif.hpp"

#include <cgif.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <unordered_map>

namespace harrier::scene {
namespace {

/// With the one for "unchanged", a pixel takes 6 bits. More would smooth the edges little and cost much.
constexpr std::size_t palette_size = 63;

constexpr Color without_top_byte(std::uint32_t pixel) { return pixel & 0xffffff; }

double difference(Color a, Color b) {
    const auto squared = [a, b](int shift) {
        const int step = static_cast<int>(a >> shift & 0xff) - static_cast<int>(b >> shift & 0xff);
        return step * step;
    };
    return 3 * squared(16) + 4 * squared(8) + 2 * squared(0);
}

std::map<Color, double> count_colors(const Film& film, Canvas& canvas) {
    const std::size_t looks = std::min<std::size_t>(film.frames, 16);
    std::map<Color, double> counts;
    for (std::size_t look = 1; look <= looks; ++look) {
        film.draw(look * film.frames / looks - 1, canvas);
        auto last = counts.end();
        for (const std::uint32_t pixel : canvas.pixels()) {
            if (last == counts.end() || last->first != without_top_byte(pixel)) {
                last = counts.try_emplace(without_top_byte(pixel)).first;
            }
            ++last->second;
        }
    }
    return counts;
}

/// Takes in turn the color whose absence shows most, so that flat colors stay exact and edges get the rest.
std::vector<Color> choose_palette(const std::map<Color, double>& counts) {
    struct Candidate {
        Color color;
        double weight;
        double error;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(counts.size());
    for (const auto& [color, count] : counts) candidates.push_back({color, count, 1e9});
    std::vector<Color> palette;
    while (palette.size() < std::min(palette_size, counts.size())) {
        const auto less_missed = [](const Candidate& a, const Candidate& b) {
            return a.weight * a.error < b.weight * b.error;
        };
        palette.push_back(std::max_element(candidates.begin(), candidates.end(), less_missed)->color);
        for (Candidate& other : candidates)
            other.error = std::min(other.error, difference(other.color, palette.back()));
    }
    return palette;
}

class Quantizer {
public:
    explicit Quantizer(std::vector<Color> palette) : palette_(std::move(palette)) {}

    [[nodiscard]] std::vector<std::uint8_t> table() const {
        std::vector<std::uint8_t> bytes;
        for (const Color color : palette_) {
            for (const int shift : {16, 8, 0}) bytes.push_back(static_cast<std::uint8_t>(color >> shift));
        }
        return bytes;
    }

    void convert(std::span<const std::uint32_t> pixels, std::vector<std::uint8_t>& indices) {
        indices.resize(pixels.size());
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            indices[i] =
                i > 0 && pixels[i] == pixels[i - 1] ? indices[i - 1] : nearest(without_top_byte(pixels[i]));
        }
    }

private:
    std::uint8_t nearest(Color color) {
        const auto [known, is_new] = indices_.try_emplace(color);
        if (is_new) {
            const auto nearer = [color](Color a, Color b) {
                return difference(a, color) < difference(b, color);
            };
            known->second = static_cast<std::uint8_t>(
                std::min_element(palette_.begin(), palette_.end(), nearer) - palette_.begin());
        }
        return known->second;
    }

    std::vector<Color> palette_;
    std::unordered_map<Color, std::uint8_t> indices_;
};

int append(void* bytes, const std::uint8_t* data, std::size_t size) {
    static_cast<std::string*>(bytes)->append(data, data + size);
    return 0;
}

/// In hundredths of a second, rounded so that errors do not add up. Viewers do not honor less than 2.
std::uint16_t delay_of(const Film& film, std::size_t frame) {
    const auto start = [&film](std::size_t index) {
        return std::round(100 * film.frame_seconds * static_cast<double>(index));
    };
    const double rest = frame + 1 == film.frames ? 100 : 0;
    return static_cast<std::uint16_t>(std::clamp(start(frame + 1) - start(frame) + rest, 2.0, 6000.0));
}

void check(bool worked) {
    if (!worked) throw std::runtime_error("the animation cannot be encoded");
}

}  // namespace

std::string encode_gif(const View& view, const Film& film) {
    Canvas canvas(view, PictureFormat::gif);
    Quantizer quantizer(choose_palette(count_colors(film, canvas)));
    std::vector<std::uint8_t> table = quantizer.table();
    std::string bytes;

    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(view.width());
    config.height = static_cast<std::uint16_t>(view.height());
    config.pWriteFn = append;
    config.pContext = &bytes;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
    check(gif != nullptr);

    std::vector<std::uint8_t> indices;
    for (std::size_t index = 0; index < film.frames; ++index) {
        film.draw(index, canvas);
        quantizer.convert(canvas.pixels(), indices);
        CGIF_FrameConfig frame{};
        frame.pImageData = indices.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.delay = delay_of(film, index);
        check(cgif_addframe(gif.get(), &frame) == CGIF_OK);
    }
    check(cgif_close(gif.release()) == CGIF_OK);
    return bytes;
}

}  // namespace harrier::scene
