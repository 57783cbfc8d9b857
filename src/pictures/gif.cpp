#include "pictures/gif.hpp"

#include <allheaders.h>
#include <cgif.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <unordered_map>

namespace harrier::scene {
namespace {

/// With the one for "unchanged", a pixel takes 6 bits. More would smooth the edges little and cost much.
constexpr int palette_size = 63;

/// How many frames the palette is chosen from.
constexpr std::size_t most_sampled_frames = 16;

/// Of each channel: the most that Leptonica's median cut tells apart.
constexpr int significant_bits = 6;

void check(bool worked) {
    if (!worked) throw std::runtime_error("the animation cannot be encoded");
}

using Image = std::unique_ptr<PIX, decltype([](PIX* image) { pixDestroy(&image); })>;

/// One image whose rows come in turn from frames spread over the film, in Leptonica's order of channels.
Image sample_colors(const View& view, const Film& film, Canvas& canvas) {
    Image image(pixCreate(view.width(), view.height(), 32));
    check(image != nullptr);
    const auto width = static_cast<std::size_t>(view.width());
    const std::size_t samples = std::min(film.frames, most_sampled_frames);
    for (std::size_t sample = 0; sample < samples; ++sample) {
        film.draw((sample + 1) * film.frames / samples - 1, canvas);
        const std::span<const std::uint32_t> pixels = canvas.pixels();
        for (std::size_t start = sample * width; start < pixels.size(); start += samples * width) {
            for (std::size_t i = start; i < start + width; ++i) pixGetData(image.get())[i] = pixels[i] << 8;
        }
    }
    return image;
}

/// One palette for all frames, so that what stands still keeps its color and costs no bytes.
class Palette {
public:
    explicit Palette(const Image& sample)
        : quantized_(pixMedianCutQuantGeneral(sample.get(), 0, 8, palette_size, significant_bits, 1, 0)) {
        check(quantized_ != nullptr);
    }

    [[nodiscard]] std::vector<std::uint8_t> table() const {
        std::vector<std::uint8_t> bytes;
        for (int index = 0; index < pixcmapGetCount(colors()); ++index) {
            int red = 0;
            int green = 0;
            int blue = 0;
            pixcmapGetColor(colors(), index, &red, &green, &blue);
            for (const int channel : {red, green, blue}) bytes.push_back(static_cast<std::uint8_t>(channel));
        }
        return bytes;
    }

    void convert(std::span<const std::uint32_t> pixels, std::vector<std::uint8_t>& indices) {
        indices.resize(pixels.size());
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            indices[i] = i > 0 && pixels[i] == pixels[i - 1] ? indices[i - 1] : nearest(pixels[i]);
        }
    }

private:
    [[nodiscard]] PIXCMAP* colors() const { return pixGetColormap(quantized_.get()); }

    std::uint8_t nearest(std::uint32_t pixel) {
        const auto channel = [pixel](int shift) { return static_cast<int>(pixel >> shift & 0xff); };
        const auto [known, is_new] = indices_.try_emplace(pixel);
        if (is_new) pixcmapGetNearestIndex(colors(), channel(16), channel(8), channel(0), &known->second);
        return static_cast<std::uint8_t>(known->second);
    }

    Image quantized_;
    std::unordered_map<std::uint32_t, int> indices_;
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

}  // namespace

std::string encode_gif(const View& view, const Film& film) {
    Canvas canvas(view, PictureFormat::gif);
    Palette palette(sample_colors(view, film, canvas));
    std::vector<std::uint8_t> table = palette.table();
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
        palette.convert(canvas.pixels(), indices);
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
