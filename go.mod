module tetrisim

go 1.22
