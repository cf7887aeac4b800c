#include <cmath>

#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/slide/image_file.h"
#include "core/slide/slide.h"

namespace immunoslide {
namespace {

struct RegionRequest {
    SlideInput slide;
    std::array<double, 4> rect{};
    double downsample = 1;
    Path out;
};

Json slideInfo(const SlideInput& input) {
    const Slide slide(input.path);
    const SlideInfo& info = slide.info();
    Json downsamples = Json::array();
    for (const SlideLevel& level : info.levels) {
        downsamples.push_back(level.downsample);
    }
    const Json fileMpp = info.pixelSize ? Json(info.pixelSize->mean()) : Json();
    return {{"width", info.width},
            {"height", info.height},
            {"levels", info.levels.size()},
            {"downsamples", downsamples},
            {"mpp", input.mpp ? Json(*input.mpp) : fileMpp},
            {"vendor", info.vendor},
            {"fingerprint", info.fingerprint},
            {"synthetic", info.synthetic}};
}

Json writeRegion(const RegionRequest& request) {
    const Slide slide(request.slide.path);
    const std::string file = request.slide.path.string();
    const auto [x, y, across, down] = request.rect;
    const SlideInfo& info = slide.info();
    const bool overlaps = across > 0 && down > 0 && x + across > 0 && y + down > 0 &&
                          x < static_cast<double>(info.width) && y < static_cast<double>(info.height);
    if (!overlaps) {
        throw InputError("{}: the area {},{},{},{} holds nothing of the slide, which is {} by {} pixels", file, x, y,
                         across, down, info.width, info.height);
    }
    const double width = std::max(1.0, std::round(across / request.downsample));
    const double height = std::max(1.0, std::round(down / request.downsample));
    constexpr double mostPixels = 4e8;
    if (width * height > mostPixels) {
        throw InputError("{}: {:.0f} by {:.0f} pixels is over the limit of {:.0f} megapixels; raise --downsample", file,
                         width, height, mostPixels / 1e6);
    }
    std::error_code absent;
    if (folded(request.out.extension().string()) != ".png" ||
        std::filesystem::equivalent(request.out, slide.path(), absent)) {
        throw InputError("{}: the output must be a .png file other than the slide itself", request.out.string());
    }
    const RgbImage image = slide.read({.x = x, .y = y, .width = across, .height = down}, static_cast<int>(width),
                                      static_cast<int>(height));
    writePng(request.out, image);
    return {{"file", request.out}, {"width", image.width}, {"height", image.height}};
}

}  // namespace

void addSlideCommands(CLI::App& app, Commands& commands) {
    const auto request = std::make_shared<RegionRequest>();
    CLI::App* info = app.add_subcommand("info", "Describe a slide");
    CLI::App* region = app.add_subcommand("region", "Save part of a slide as a PNG");
    for (CLI::App* command : {info, region}) {
        command->add_option("slide", request->slide.path, "A whole slide, or a PNG, JPEG or TIFF image")->required();
        addMppOption(*command, request->slide.mpp);
    }
    region->add_option("--rect", request->rect, "X,Y,W,H in level-0 pixels")->delimiter(',')->required();
    region->add_option("--downsample", request->downsample, "Slide pixels for each output pixel")
        ->check(decimalBetween(0.01, 100000));
    region->add_option("-o,--out", request->out, "The PNG file")->required();
    commands[info].run = [request](Invocation&) { return slideInfo(request->slide); };
    commands[region].run = [request](Invocation&) { return writeRegion(*request); };
}

}  // namespace immunoslide
