// Checks that standard input is exactly in the judge's format and limits.
#include "package/validator.hpp"
#include "umbrella/read/complaints.hpp"

int main() { return evade::run_validator<evade::umbrella::Reader>(); }
