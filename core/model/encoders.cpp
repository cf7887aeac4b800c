#include "core/model/encoders.h"

#include <algorithm>
#include <array>

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QTimer>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/model/encoder_download.h"
#include "core/model/foreign_models.h"
#include "core/model/safetensors.h"
#include "core/model/sha256.h"
#include "core/spec/json.h"

namespace immunoslide {
namespace {

std::string download(const std::string& url, std::size_t expectedBytes, const Path& file, const Progress& progress) {
    QNetworkAccessManager network;
    network.setTransferTimeout(std::chrono::minutes(5));
    const std::unique_ptr<QNetworkReply> reply(network.get(QNetworkRequest(QUrl(QString::fromStdString(url)))));
    std::string bytes;
    // The loop runs in slices because cancelling throws, which must not pass through Qt.
    for (bool finished = false; !finished && bytes.size() <= expectedBytes;) {
        progress.report("Downloading the encoder", bytes.size(), expectedBytes);
        QEventLoop loop;
        QTimer::singleShot(100, &loop, &QEventLoop::quit);
        loop.exec();
        finished = reply->isFinished();
        bytes += reply->readAll().toStdString();
    }
    if (reply->error() != QNetworkReply::NoError) {
        throw InputError("{}: cannot be downloaded ({}). Without a network, copy that file to {}", url,
                         reply->errorString().toStdString(), file.string());
    }
    return bytes;
}

PretrainedEncoder fromCatalogue(const CatalogueEncoder& entry, const Progress& progress) {
    const Path file = entry.file();
    const std::string hub = qEnvironmentVariable("HF_ENDPOINT", "https://huggingface.co").toStdString();
    const std::string url = std::format("{}/{}/resolve/main/model.safetensors", hub, entry.name);
    const bool stored = std::filesystem::exists(file);
    const std::string bytes = stored ? readFile(file, largestWeightsFile) : download(url, entry.bytes, file, progress);
    if (sha256(bytes) != entry.sha256) {
        throw InputError("{}: its checksum is not the one in the catalogue; {}", stored ? file.string() : url,
                         stored ? "delete it to download it again" : "nothing was kept, so try again");
    }
    if (!stored) {
        writeFile(file, bytes);
    }
    return {.name = entry.name,
            .network = entry.network,
            .weights = inTimmLayout(parseSafetensors(bytes, file)),
            .licence = entry.licence};
}

PretrainedEncoder fromModel(const Path& folder, const Backend& backend) {
    Model model = loadModel(folder, readModelCard(folder).task, backend);
    model.card.network.classCount = 0;
    return {.name = model.card.identity.name,
            .network = model.card.network,
            .weights = std::move(model.weights),
            .licence = model.card.licence,
            .demo = model.card.identity.demo};
}

void dropLayers(Weights& weights, std::initializer_list<std::string_view> prefixes) {
    std::erase_if(weights, [&](const auto& entry) {
        return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return entry.first.starts_with(prefix); });
    });
}

/// On a 96 px window, VGG16 stretches its 3×3 map to the 7×7 that its first dense layer expects, by adaptive average
/// pooling. Both steps are linear, so one 3×3 kernel does the same with a fifth of the weights.
WeightArray foldedToThreeByThree(const WeightArray& kernels) {
    constexpr std::array<std::array<float, 3>, 7> share{
        {{1, 0, 0}, {1, 0, 0}, {.5F, .5F, 0}, {0, 1, 0}, {0, .5F, .5F}, {0, 0, 1}, {0, 0, 1}}};
    WeightArray folded{.shape = {kernels.shape[0], kernels.shape[1], 3, 3},
                       .values = std::vector<float>(kernels.values.size() / 49 * 9)};
    for (std::size_t from = 0; from < kernels.values.size(); ++from) {
        const auto& down = share[from % 49 / 7];
        const auto& across = share[from % 7];
        for (std::size_t to = 0; to < 9; ++to) {
            folded.values[from / 49 * 9 + to] += kernels.values[from] * down[to / 3] * across[to % 3];
        }
    }
    return folded;
}

PretrainedEncoder find(const std::string& name, const Backend& backend, const Progress& progress) {
    std::vector<std::string> names{"detector"};
    for (const CatalogueEncoder& entry : encoderCatalogue()) {
        if (entry.name == name) {
            return fromCatalogue(entry, progress);
        }
        names.push_back(entry.name);
    }
    if (name == "detector") {
        return fromModel(shippedDetector(), backend);
    }
    if (std::filesystem::is_directory(name)) {
        return foreignKindOf(name) == ForeignKind::Encoder ? readForeignEncoder(name, backend)
                                                           : fromModel(name, backend);
    }
    throw InputError("\"{}\" is neither a model's folder nor a known encoder ({})", name, listed(names));
}

}  // namespace

int PretrainedEncoder::usualWindow() const {
    const Architecture& architecture = architectureNamed(network.architecture);
    return architecture.family == Architecture::Family::VisionTransformer
               ? 224 / architecture.cellSide * architecture.cellSide
               : 512;
}

Path CatalogueEncoder::file() const {
    return encoderFolder() / name / "model.safetensors";
}

std::vector<CatalogueEncoder> encoderCatalogue() {
    const Json catalogue = Json::parse(readFile(shippedModels() / "encoders.json", megabyte));
    const NetworkSpec usual;
    std::vector<CatalogueEncoder> entries;
    for (const auto& [name, entry] : catalogue.items()) {
        entries.push_back({.name = name,
                           .network = {.architecture = entry.at("architecture"),
                                       .mean = entry.value("mean", usual.mean),
                                       .deviation = entry.value("std", usual.deviation)},
                           .bytes = entry.at("bytes"),
                           .sha256 = entry.at("sha256"),
                           .licence = entry.at("licence")});
    }
    return entries;
}

Path encoderFolder() {
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return qEnvironmentVariable("IMMUNOSLIDE_ENCODERS", cache + "/immunoslide/encoders").toStdString();
}

std::size_t downloadBytes(const std::string& name) {
    const std::vector<CatalogueEncoder> catalogue = encoderCatalogue();
    const auto entry = std::ranges::find(catalogue, name, &CatalogueEncoder::name);
    return entry == catalogue.end() || std::filesystem::exists(entry->file()) ? 0 : entry->bytes;
}

void downloadEncoder(const CatalogueEncoder& entry, const Progress& progress) {
    static_cast<void>(fromCatalogue(entry, progress));
}

PretrainedEncoder loadEncoder(const std::string& name, const Backend& backend, const Progress& progress) {
    PretrainedEncoder encoder = find(name, backend, progress);
    // A window classifier lends the network inside it.
    if (std::string& architecture = encoder.network.architecture; architectureNamed(architecture).tileCells == 1) {
        architecture.resize(architecture.find('-'));
    }
    dropLayers(encoder.weights, {"fc.", "cells.", "head.", "pre_logits."});
    return encoder;
}

PretrainedEncoder loadVgg16WithDenseLayers(const std::string& name, const Backend& backend, const Progress& progress) {
    PretrainedEncoder encoder = find(name, backend, progress);
    const auto first = encoder.weights.find("pre_logits.fc1.weight");
    if (first == encoder.weights.end() || first->second.shape != std::vector<std::int64_t>{4096, 512, 7, 7}) {
        throw InputError("{}: this is not a VGG16 with its fully connected layers", encoder.name);
    }
    first->second = foldedToThreeByThree(first->second);
    encoder.network.architecture = "vgg16-fc";
    dropLayers(encoder.weights, {"head."});
    return encoder;
}

}  // namespace immunoslide
