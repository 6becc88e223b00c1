/* Runs exported vectors of Neg in float32, and writes the two files that `opconform verify` reads.
 *
 *   cc neg.c -o neg && ./neg VECTORS
 *
 * The manifest has one case on each line, so this gets by without a JSON library. It assumes a little-endian machine.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static float negate(float x) { return -x; }

/* The text after the first `key` in `line`. */
static const char* after(const char* line, const char* key) { return strstr(line, key) + strlen(key); }

static void run_case(const char* line, FILE* inputs, FILE* answers, FILE* outputs) {
  long id = atol(after(line, "\"id\":"));
  if (!strstr(line, "\"op\":\"Neg\"") || !strstr(line, "\"dtype\":\"float32\"")) {
    fprintf(answers, "{\"id\":%ld,\"status\":\"unsupported\"}\n", id);
    return;
  }
  const char* shape = after(line, "\"shape\":[");
  fprintf(answers, "{\"id\":%ld,\"status\":\"returned\",\"outputs\":[{\"dtype\":\"float32\",\"shape\":[%.*s],\"offset\":%ld}]}\n",
          id, (int)strcspn(shape, "]"), shape, ftell(outputs));
  fseek(inputs, atol(after(line, "\"offset\":")), SEEK_SET);
  float x;
  for (long left = atol(after(line, "\"bytes\":")); left > 0 && fread(&x, sizeof x, 1, inputs); left -= sizeof x) {
    float y = negate(x);
    fwrite(&y, sizeof y, 1, outputs);
  }
}

int main(int argc, char** argv) {
  if (argc != 2 || chdir(argv[1])) return fputs("usage: neg VECTORS\n", stderr), 2;
  FILE *manifest = fopen("manifest.json", "r"), *inputs = fopen("inputs.bin", "rb");
  FILE *answers = fopen("outputs.jsonl", "w"), *outputs = fopen("outputs.bin", "wb");
  char* line = NULL;
  size_t capacity = 0;
  if (!manifest || !inputs || !answers || !outputs || getline(&line, &capacity, manifest) < 0) return perror(argv[1]), 2;

  /* Both files start with the id of the vectors. */
  const char* id = after(line, "\"id\":\"");
  fprintf(answers, "{\"format\":1,\"vectors\":\"%.64s\",\"backend\":\"neg.c\"}\n", id);
  fwrite(id, 1, 64, outputs);

  while (getline(&line, &capacity, manifest) > 0 && line[0] == '{') run_case(line, inputs, answers, outputs);
  return fclose(answers) || fclose(outputs);
}
