// What most programs do with the standard library. A batch parses it once, so that Clang loads and instantiates those
// parts before it forks.
namespace cu2hip_warm_up {
static auto cu2hipWarmUp = [](std::string &cu2hipText, std::vector<float> &cu2hipFloats, const char *cu2hipWords) {
  std::cout << cu2hipWords << "" << 1 << 1U << 1UL << 1.0 << 1.0F << cu2hipText << std::setw(1) << std::endl;
  std::ifstream(cu2hipWords) >> cu2hipText >> cu2hipFloats[0];
  std::ofstream(cu2hipText) << std::stringstream().str();
  cu2hipText = std::string(cu2hipWords) + cu2hipText + std::to_string(cu2hipText == cu2hipWords);
  cu2hipFloats.push_back(std::max(std::fabs(1.0F), sqrt(1.0F)) + pow(1.0F, 2) + exp(1.0) + std::abs(1));
  std::vector<int>(1).begin() != std::vector<int>(1, 1).end();
  std::vector<float>(cu2hipFloats).begin() != std::vector<float>(1).end();
  std::vector<double>(1).data();
  std::chrono::duration_cast<std::chrono::nanoseconds>(std::chrono::steady_clock::now() -
                                                       std::chrono::steady_clock::now())
      .count();
  std::chrono::duration<double>(std::chrono::high_resolution_clock::now() - std::chrono::high_resolution_clock::now());
#ifdef CU2HIP_NUMERIC_H
  std::mt19937 cu2hipTwister(1);
  std::default_random_engine cu2hipEngine(1);
  std::uniform_real_distribution<float>(0, 1)(cu2hipTwister) + std::uniform_int_distribution<int>(0, 1)(cu2hipEngine);
#endif
};
} // namespace cu2hip_warm_up
