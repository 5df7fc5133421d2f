#pragma once

#include <thread>

namespace hangtime::cli {

/// While this lives, Ctrl+C asks a job to stop, so that it can end what it has started.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread watcher_;
};

} // namespace hangtime::cli
