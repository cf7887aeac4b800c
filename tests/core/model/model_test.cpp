#include <gmock/gmock.h>

#include "core/model/encoders.h"
#include "core/model/foreign_models.h"
#include "core/model/safetensors.h"
#include "core/nn/torch/torch_backend.h"
#include "core/spec/json.h"
#include "tests/support/nn/random_networks.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

using ::testing::HasSubstr;

TEST(Safetensors, ComeBackAndEveryTruncationIsRefused) {
    const Weights weights{{"a", {{2, 1}, {1.5F, -2}}}, {"b", {{1}, {3}}}};
    const std::string bytes = toSafetensors(weights);
    EXPECT_TRUE(parseSafetensors(bytes, "w") == weights);
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        EXPECT_THROW((void)parseSafetensors(bytes.substr(0, length), "w"), InputError) << length;
    }
}

TEST(Safetensors, AShapeNeverClaimsMoreValuesThanThereAre) {
    EXPECT_THAT(refusal([] { (void)parseSafetensors(toSafetensors({{"a", {{-1, -1}, {3}}}}), "w"); }),
                HasSubstr("has a side of -1"));
    const Weights joined{{"embeddings.cls_token", {{1}, {1}}},
                         {"attention.attention.query", {{1, 2}, {1, 2}}},
                         {"attention.attention.key", {{2, 0}, {}}}};
    EXPECT_THAT(refusal([&] { (void)inTimmLayout(joined); }), HasSubstr("differ in shape"));
}

class SavedModel : public ::testing::Test {
protected:
    SavedModel() {
        ModelCard card = newModelCard({.method = Method::Tps, .out = folder}, "IHC");
        card.network = {.architecture = "vgg-small", .classCount = 8};
        card.mpp = {0.49};
        card.window = 128;
        saveModel(folder, {.card = card, .weights = randomWeights(card.network)}, *backend);
    }
    void edit(const char* key, const Json& value) const {
        Json json = Json::parse(readFile(folder / "model.json", megabyte));
        json[key] = value;
        writeFile(folder / "model.json", json.dump());
    }
    [[nodiscard]] std::string loading(Method task = Method::Tps) const {
        return refusal([&] { (void)loadModel(folder, task, *backend); });
    }

    ScratchFolder scratch;
    Path folder = scratch / "regions";
    std::unique_ptr<Backend> backend = makeTorchBackend();
};

TEST_F(SavedModel, LoadsOnlyForItsTask) {
    EXPECT_EQ(loadModel(folder, Method::Tps, *backend).card.identity.name, "regions");
    EXPECT_THAT(loading(Method::Tumor), HasSubstr("for \"tps\", not for \"tumor\""));
}

TEST_F(SavedModel, IsNeverReplaced) {
    EXPECT_THAT(refusal([&] { (void)newModelCard({.out = folder}, ""); }), HasSubstr("already exists"));
}

TEST_F(SavedModel, ItsHashFollowsItsSettingsButNotItsName) {
    const std::string hash = readModelCard(folder).identity.hash;
    edit("name", "renamed");
    EXPECT_EQ(readModelCard(folder).identity.hash, hash);
    edit("mpp", 0.25);
    EXPECT_NE(readModelCard(folder).identity.hash, hash);
}

TEST_F(SavedModel, ChangedWeightsAreRefused) {
    std::string bytes = readFile(folder / "model.safetensors", 9 * megabyte);
    ++bytes[bytes.size() - 4];
    writeFile(folder / "model.safetensors", bytes);
    EXPECT_THAT(loading(), HasSubstr("checksum"));
}

TEST_F(SavedModel, WsInfer230AWrongNormalizationIsCaughtByTheKnownOutput) {
    edit("std", {1, 1, 1});
    EXPECT_THAT(loading(), HasSubstr("known input"));
}

TEST_F(SavedModel, ANewerFormatIsRefused) {
    edit("format_version", 2);
    EXPECT_THAT(loading(), HasSubstr("newer version"));
}

TEST(ShippedDetector, LoadsIsSmallAndIsNoDemo) {
    EXPECT_FALSE(loadModel(shippedDetector(), Method::Tumor, *makeTorchBackend()).card.identity.demo);
    EXPECT_LT(std::filesystem::file_size(shippedDetector() / "model.safetensors"), 25'000'000);
}

}  // namespace
}  // namespace immunoslide::testing
