from four_rivers.cli.main import main

main()
