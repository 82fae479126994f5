too-large = The file is larger than the limit of { $limit } MB.
workbook-too-large = The workbook unpacks to more than the limit of { $limit } MB. Save the sheet that you need as CSV.
too-many-seats = One import may have { $limit } seats, counting each player of each match. Import the matches in parts, or from the command line.
bad-workbook = The file is not a readable xlsx workbook ({ $detail }). Save it again as xlsx or CSV.
old-workbook = This is an old .xls workbook, or one with a password. Save it as xlsx without a password, or as CSV.
not-text = The file is neither text nor an xlsx workbook. Save it as CSV (UTF-8) or xlsx.
unclosed-quote = A quotation mark (") on line { $line } is never closed. Close it or remove it.
