/** A file of src/cli that `kurfurst NAME` runs. A `SetupError` or `Refusal` from it is printed as one line. */
export interface Subcommand {
  run(args: string[]): Promise<void> | void;
}
