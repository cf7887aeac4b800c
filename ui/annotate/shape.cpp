#include "ui/annotate/shape.h"

#include <algorithm>
#include <format>
#include <functional>
#include <map>
#include <ranges>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>

#include <QHashFunctions>

#include "core/annotation/classes.h"

namespace immunoslide {
namespace {

/// Shorter paths are kept whole.
constexpr std::size_t longPath = 512;
/// Two versions are matched at every so many vertices.
constexpr std::size_t landmarkSpacing = 32;

std::size_t digestOf(const Annotation& annotation) {
    const std::hash<std::string_view> hash;
    std::size_t digest = qHashMulti(0, hash(annotation.className), hash(annotation.note), annotation.polygons.size(),
                                    annotation.lines.size());
    for (const Polyline* path : pathsOf(annotation)) {
        digest = qHashBits(path->data(), path->size() * sizeof(SlidePoint), digest);
    }
    return digest | 1U;
}

}  // namespace

ShapePtr makeShape(Annotation annotation, ShapeLayer layer) {
    Shape shape{.layer = layer,
                .key = std::format("{}\n{}\n{}", static_cast<int>(layer), annotation.author, annotation.id),
                .classKey = classKey(annotation.className),
                .area = areaOf(annotation.polygons),
                .bounds = boundsOf(annotation),
                .digest = digestOf(annotation)};
    shape.annotation = std::move(annotation);
    return std::make_shared<const Shape>(std::move(shape));
}

ShapePatch::ShapePatch(const ShapePtr& from, const ShapePtr& to) : fromDigest_(from ? from->digest : 0), skeleton_(to) {
    if (!from || !to || vertexCount(to->annotation) < longPath) {
        return;
    }
    const std::vector<const Polyline*> sources = pathsOf(from->annotation);
    std::map<std::pair<double, double>, std::pair<std::size_t, std::size_t>> landmarks;
    for (std::size_t path = 0; path < sources.size(); ++path) {
        for (std::size_t index = 0; index < sources[path]->size(); index += landmarkSpacing) {
            const SlidePoint point = (*sources[path])[index];
            landmarks.try_emplace({point.x, point.y}, path, index);
        }
    }

    Shape skeleton = *to;
    const std::vector<Polyline*> paths = pathsOf(skeleton.annotation);
    for (std::size_t path = 0; path < paths.size(); ++path) {
        // With no points left, pathsOf() would not list them.
        if (paths[path]->size() < longPath || paths[path] == &skeleton.annotation.points) {
            continue;
        }
        const Polyline points = std::exchange(*paths[path], {});
        for (std::size_t next = 0; next < points.size();) {
            Run& run = runs_.emplace_back(Run{.path = path});
            for (; next < points.size(); ++next) {
                if (const auto found = landmarks.find({points[next].x, points[next].y}); found != landmarks.end()) {
                    std::tie(run.sourcePath, run.sourceIndex) = found->second;
                    break;
                }
                run.fresh.push_back(points[next]);
            }
            const auto rest = std::span(points).subspan(next);
            const auto source = std::span(*sources[run.sourcePath]);
            const auto matching = [&](auto candidates) {
                return static_cast<std::size_t>(std::ranges::mismatch(rest, candidates).in1 - rest.begin());
            };
            const std::size_t ahead = matching(source.subspan(run.sourceIndex));
            const std::size_t behind =
                rest.empty() ? 0 : matching(source.first(run.sourceIndex + 1) | std::views::reverse);
            run.backward = behind > ahead;
            run.count = std::max(ahead, behind);
            run.sourceIndex -= run.backward ? behind - 1 : 0;
            next += run.count;
        }
    }
    skeleton_ = std::make_shared<const Shape>(std::move(skeleton));
}

ShapePtr ShapePatch::appliedTo(const ShapePtr& from) const {
    if (runs_.empty()) {
        return skeleton_;
    }
    Shape shape = *skeleton_;
    const std::vector<const Polyline*> sources = pathsOf(from->annotation);
    const std::vector<Polyline*> paths = pathsOf(shape.annotation);
    for (const Run& run : runs_) {
        Polyline& path = *paths[run.path];
        const auto kept = std::span(*sources[run.sourcePath]).subspan(run.sourceIndex, run.count);
        path.insert(path.end(), run.fresh.begin(), run.fresh.end());
        const auto first = path.insert(path.end(), kept.begin(), kept.end());
        if (run.backward) {
            std::reverse(first, path.end());
        }
    }
    return std::make_shared<const Shape>(std::move(shape));
}

std::size_t ShapePatch::keptVertices() const {
    std::size_t count = skeleton_ ? vertexCount(skeleton_->annotation) : 0;
    for (const Run& run : runs_) {
        count += run.fresh.size();
    }
    return count;
}

}  // namespace immunoslide
