#pragma once

namespace immunoslide {

/// Qt's application object. There is one, for as long as main runs.
class Application {
public:
    Application(int& argc, char** argv);
    ~Application();
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    /// Replaces it with one that can set text, and needs no display. Only commands that draw pay for that.
    static void startDrawing();
};

}  // namespace immunoslide
