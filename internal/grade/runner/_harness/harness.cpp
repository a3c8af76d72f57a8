// Runs solution.txt on one case. The compiler is given WORDLADDER_FUNCTION, the
// function's name, and WORDLADDER_OWNER, the class that it may be in.

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>
#include <type_traits>
#include <vector>

// Nearly everything comes before the solution, out of reach of its macros.
namespace wordladder {

struct NoClass {};

inline void reply(const std::string& kind, const std::string& text = "") {
  const std::string token = std::getenv("WORDLADDER_TOKEN");
  const std::string message = token + kind + " " + text + token;
  std::fwrite(message.data(), 1, message.size(), stdout);
  std::fflush(stdout);
}

template <class Value>
std::string asJSON(const Value& value) {
  if constexpr (std::is_same_v<Value, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return std::to_string(value);
  } else if constexpr (std::is_convertible_v<Value, std::string>) {
    std::string text = "\"";
    for (char c : std::string(value)) {
      if (c == '"' || c == '\\') text += '\\';
      text += c;
    }
    return text + '"';
  } else {
    std::string text;
    for (const auto& item : value) text += (text.empty() ? "" : ",") + asJSON(item);
    return "[" + text + "]";
  }
}

inline std::vector<std::string> readRequest() {
  std::vector<std::string> fields(1);
  for (int c; (c = std::getchar()) != '\n';) {
    if (c == EOF) std::exit(0);
    if (c == '\t') {
      fields.emplace_back();
    } else {
      fields.back() += static_cast<char>(c);
    }
  }
#ifdef _WIN32
  std::freopen("NUL", "r", stdin);
#else
  std::freopen("/dev/null", "r", stdin);
#endif
  return fields;
}

template <class Caller>
void serve() {
  reply("ready");
  const std::vector<std::string> fields = readRequest();
  std::string begin = fields[0], target = fields[1];
  std::vector<std::string> words(fields.begin() + 2, fields.end());
  try {
    // On the heap, and zeroed, because a class may hold large arrays.
    reply("answer", asJSON((new Caller())->wordladderCall(begin, target, words)));
  } catch (const std::exception& error) {
    reply("exception", std::string("exception: ") + error.what());
  }
}

using Status = int;

}  // namespace wordladder

#ifdef WORDLADDER_SUPPLY
#include "include/bits/stdc++.h"
using namespace std;
#endif

#define main wordladderUnusedMain
#include "solution.txt"
#undef main

// From inside a subclass, one spelling calls either a method or a free function.
struct WordladderCaller : WORDLADDER_OWNER {
  auto wordladderCall(std::string& begin, std::string& target, std::vector<std::string>& words) {
    return WORDLADDER_FUNCTION(begin, target, words);
  }
};

wordladder::Status main() { wordladder::serve<WordladderCaller>(); }
