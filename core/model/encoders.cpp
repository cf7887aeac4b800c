#include "core/model/encoders.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QTimer>

#include "core/base/errors.h"
#include "core/base/text.h"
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

PretrainedEncoder fromCatalogue(const std::string& name, const Json& entry, const Progress& progress) {
    const Path file = encoderFolder() / name / "model.safetensors";
    const std::string url = std::format("https://huggingface.co/{}/resolve/main/model.safetensors", name);
    const bool stored = std::filesystem::exists(file);
    const std::string bytes =
        stored ? readFile(file, largestWeightsFile) : download(url, entry.at("bytes"), file, progress);
    if (sha256(bytes) != entry.at("sha256").get<std::string>()) {
        throw InputError("{}: its checksum is not the one in the catalogue; {}", stored ? file.string() : url,
                         stored ? "delete it to download it again" : "nothing was kept");
    }
    if (!stored) {
        writeFile(file, bytes);
    }
    return {.name = name,
            .network = {.architecture = entry.at("architecture")},
            .weights = parseSafetensors(bytes, file),
            .licence = entry.at("licence")};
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

PretrainedEncoder find(const std::string& name, const Backend& backend, const Progress& progress) {
    const Json catalogue = Json::parse(readFile(shippedModels() / "encoders.json", megabyte));
    if (catalogue.contains(name)) {
        return fromCatalogue(name, catalogue[name], progress);
    }
    if (name == "detector" || std::filesystem::is_directory(name)) {
        return fromModel(name == "detector" ? shippedDetector() : Path(name), backend);
    }
    std::vector<std::string> names{"detector"};
    for (const auto& entry : catalogue.items()) {
        names.push_back(entry.key());
    }
    throw InputError("\"{}\" is neither a model's folder nor a known encoder ({})", name, listed(names));
}

}  // namespace

Path encoderFolder() {
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return qEnvironmentVariable("IMMUNOSLIDE_ENCODERS", cache + "/immunoslide/encoders").toStdString();
}

PretrainedEncoder loadEncoder(const std::string& name, const Backend& backend, const Progress& progress) {
    PretrainedEncoder encoder = find(name, backend, progress);
    std::erase_if(encoder.weights, [](const auto& entry) {
        return entry.first.starts_with("fc.") || entry.first.starts_with("cells.") || entry.first.starts_with("head.");
    });
    return encoder;
}

}  // namespace immunoslide
