from damsym.cli import main

main(prog_name="damsym")
