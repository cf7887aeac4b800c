#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "core/annotation/annotation.h"
#include "core/annotation/checksum.h"
#include "core/base/errors.h"

// The layout: the version; the polygons, each as its outline and its holes; the lines; the points; a CRC-32 of all
// that. Each list starts with its length. A path whose coordinates are whole hundredths, as most files' are, holds the
// steps between them as variable-length integers. Any other holds doubles.

namespace immunoslide {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(SlidePoint) == 2 * sizeof(double));

constexpr std::uint64_t packingVersion = 1;
constexpr double stepsPerPixel = 100;

bool isWholeSteps(double value) {
    return std::abs(value) < 1e12 && std::rint(value * stepsPerPixel) / stepsPerPixel == value;
}

class Packer {
public:
    void number(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7U) {
            bytes_.push_back(static_cast<char>(value | 0x80U));
        }
        bytes_.push_back(static_cast<char>(value));
    }
    void path(const Polyline& points) {
        const bool inSteps =
            std::ranges::all_of(points, [](SlidePoint p) { return isWholeSteps(p.x) && isWholeSteps(p.y); });
        number(points.size());
        number(inSteps ? 1 : 0);
        if (!inSteps) {
            bytes_.append(reinterpret_cast<const char*>(points.data()), points.size() * sizeof(SlidePoint));
            return;
        }
        std::int64_t x = 0;
        std::int64_t y = 0;
        for (const SlidePoint& point : points) {
            step(x, point.x);
            step(y, point.y);
        }
    }
    void paths(const std::vector<Polyline>& list) {
        number(list.size());
        for (const Polyline& points : list) {
            path(points);
        }
    }
    [[nodiscard]] std::string finish() {
        const std::uint32_t checksum = checksumOf(bytes_);
        bytes_.append(reinterpret_cast<const char*>(&checksum), sizeof checksum);
        return std::move(bytes_);
    }

private:
    void step(std::int64_t& from, double to) {
        const std::int64_t change = std::llrint(to * stepsPerPixel) - from;
        number(static_cast<std::uint64_t>(change < 0 ? -2 * change - 1 : 2 * change));
        from += change;
    }

    std::string bytes_;
};

class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) {
        std::uint32_t checksum = 0;
        require(bytes.size() > sizeof checksum);
        rest_ = bytes.substr(0, bytes.size() - sizeof checksum);
        std::memcpy(&checksum, &bytes[rest_.size()], sizeof checksum);
        require(checksum == checksumOf(rest_));
    }

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            require(shift < 64);
            const auto byte = static_cast<std::uint8_t>(take(1).front());
            value |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
    }
    /// Of items that take two bytes or more, so that a wrong one cannot ask for much memory.
    std::size_t length() {
        const std::uint64_t count = number();
        require(count <= rest_.size() / 2);
        return count;
    }
    Polyline path() {
        Polyline points(length());
        const bool inSteps = number() != 0;
        SlidePoint steps;
        for (SlidePoint& point : points) {
            if (inSteps) {
                steps = {.x = steps.x + step(), .y = steps.y + step()};
                point = {.x = steps.x / stepsPerPixel, .y = steps.y / stepsPerPixel};
            } else {
                point = {.x = real(), .y = real()};
            }
        }
        return points;
    }
    std::vector<Polyline> paths() {
        std::vector<Polyline> list(length());
        std::ranges::generate(list, [this] { return path(); });
        return list;
    }
    void finish() const { require(rest_.empty()); }

private:
    static void require(bool sound) {
        if (!sound) {
            throw InputError("The stored outline of an annotation is damaged");
        }
    }
    std::string_view take(std::size_t count) {
        require(count <= rest_.size());
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }
    double step() {
        const std::uint64_t value = number();
        const auto size = static_cast<double>(value >> 1U);
        return value % 2 == 0 ? size : -size - 1;
    }
    double real() {
        double value = 0;
        take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        require(std::isfinite(value));
        return value;
    }

    std::string_view rest_;
};

}  // namespace

std::string packGeometry(const Annotation& annotation) {
    for (const Polyline* path : pathsOf(annotation)) {
        if (!std::ranges::all_of(*path, [](SlidePoint point) { return std::isfinite(point.x + point.y); })) {
            throw InputError("An annotation has a vertex that is not a number, so it cannot be stored");
        }
    }
    Packer packer;
    packer.number(packingVersion);
    packer.number(annotation.polygons.size());
    for (const Polygon& polygon : annotation.polygons) {
        packer.path(polygon.outline);
        packer.paths(polygon.holes);
    }
    packer.paths(annotation.lines);
    packer.path(annotation.points);
    return packer.finish();
}

Annotation unpackGeometry(std::string_view bytes) {
    Unpacker unpacker(bytes);
    if (unpacker.number() != packingVersion) {
        throw InputError("An annotation was stored by a later version of ImmunoSlide");
    }
    Annotation annotation;
    annotation.polygons.resize(unpacker.length());
    for (Polygon& polygon : annotation.polygons) {
        polygon = {.outline = unpacker.path(), .holes = unpacker.paths()};
    }
    annotation.lines = unpacker.paths();
    annotation.points = unpacker.path();
    unpacker.finish();
    return annotation;
}

}  // namespace immunoslide
