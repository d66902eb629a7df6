# The build step of construe.cmd. It works as ./construe does, and leaves the class path for Java
# in target/launcher/class-path.
$ErrorActionPreference = 'Stop'
$root = Split-Path -Parent $PSScriptRoot
Set-Location -LiteralPath $root

$modules = 'assets', 'inventory', 'engine', 'training', 'app'
$files = @('mvnw.cmd', 'pom.xml', 'installer/pom.xml') + ($modules | ForEach-Object { "$_/pom.xml" })
$folders = @('.mvn') + ($modules | ForEach-Object { "$_/src/main" })
$sources = @(Get-Item -LiteralPath $files) + @(Get-ChildItem -LiteralPath $folders -Recurse -File -Force)
$listing = $sources | ForEach-Object { "$($_.FullName) $($_.Length) $($_.LastWriteTimeUtc.Ticks)" }
$digest = [Security.Cryptography.SHA256]::Create().ComputeHash([Text.Encoding]::UTF8.GetBytes("$listing"))
$builds = [IO.Directory]::CreateDirectory((Join-Path $root 'target/launcher')).FullName
$build = Join-Path $builds ([BitConverter]::ToUInt32($digest, 0))

function Get-Libraries {
  [IO.File]::ReadAllText((Join-Path $build 'libraries')).Split([IO.Path]::PathSeparator)
}

function Test-Built {
  [IO.File]::Exists((Join-Path $build 'libraries')) -and
    -not (Get-Libraries | Where-Object { -not [IO.File]::Exists($_) })
}

function New-Build {
  Write-Host 'Building Construe. The first build downloads its libraries, and takes a few minutes...'
  $work = Join-Path $builds '.work'
  Remove-Item -LiteralPath $work, $build -Recurse -Force -ErrorAction Ignore
  foreach ($source in $sources) {
    $copy = Join-Path $work $source.FullName.Substring($root.Length)
    [void][IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($copy))
    [void]$source.CopyTo($copy)
  }
  Set-Location -LiteralPath $work
  & ./mvnw.cmd --batch-mode --quiet '-Dmaven.test.skip' -pl app -am package
  if ($LASTEXITCODE -ne 0) {
    Write-Host 'construe: The build failed.'
    exit 1
  }
  [void][IO.Directory]::CreateDirectory($build)
  Get-Item */target/construe-*.jar, app/target/libraries | ForEach-Object { $_.MoveTo((Join-Path $build $_.Name)) }
  Set-Location -LiteralPath $root
  Remove-Item -LiteralPath $work -Recurse -Force
  Get-ChildItem -LiteralPath $builds -Directory | Sort-Object LastWriteTime -Descending |
    Select-Object -Skip 4 | Remove-Item -Recurse -Force -ErrorAction Ignore
}

$turn = New-Object Threading.Mutex($false, 'ConstrueBuild')
try { [void]$turn.WaitOne() } catch [Threading.AbandonedMutexException] { <# The turn is ours all the same. #> }
try {
  if (-not (Test-Built)) { New-Build }
  $jars = [IO.Directory]::GetFiles($build, '*.jar') + (Get-Libraries)
  $options = '-cp "' + ($jars -join [IO.Path]::PathSeparator).Replace('\', '/') + '"'
  $file = Join-Path $builds 'class-path'
  if (-not [IO.File]::Exists($file) -or [IO.File]::ReadAllText($file, [Text.Encoding]::Default) -cne $options) {
    [IO.File]::WriteAllText($file, $options, [Text.Encoding]::Default)
  }
} finally {
  $turn.ReleaseMutex()
}
